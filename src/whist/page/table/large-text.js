/** Only someone who has chosen larger text fetches it. */
export const styles = ["table/css/large-text.css"];
