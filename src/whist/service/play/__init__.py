"""Tables in play: loading, acting, publishing, and the computer's turns."""
