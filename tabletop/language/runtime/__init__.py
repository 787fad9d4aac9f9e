"""What compiled rules call as they run."""
