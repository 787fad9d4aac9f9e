"""A version's cards as a spreadsheet, and back."""
