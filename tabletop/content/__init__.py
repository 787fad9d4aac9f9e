"""Reading, checking and changing the YAML that designers edit."""
