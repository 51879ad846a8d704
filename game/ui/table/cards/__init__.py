"""The panels beside the map: the dock, the header and the lists of moves."""
