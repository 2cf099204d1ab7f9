"""Real servers, processes and networks for the tests and the benchmarks."""
