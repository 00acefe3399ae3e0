"""Hard: a network learned by self-play, with manners, conventions and a search of the ending."""
