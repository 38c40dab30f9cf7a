"""The generators of the sample art. Each has a draw() that gives images by their path in assets/."""
