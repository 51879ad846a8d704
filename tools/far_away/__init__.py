"""Games on several computers, played without windows: for tests, a simulation and a benchmark."""
