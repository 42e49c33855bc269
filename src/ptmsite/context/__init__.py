"""The parts of the method context. Scoring is done in whole numbers, so no score depends on its batch."""
