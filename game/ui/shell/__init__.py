"""The event loop, the stack of screens, and the router."""
