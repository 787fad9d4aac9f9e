"""What a designer may change at the trial table of any game on the model."""
