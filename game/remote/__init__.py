"""One game on several computers: invitations, signed messages, and the carriers that take them."""
