"""Why one move is better than another: the facts, and the words for them."""
