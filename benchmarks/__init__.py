"""semel beside other durable-execution engines, under the same workloads."""
