"""The rows of scripts/bench, one module an area."""
