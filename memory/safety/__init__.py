"""The safety screen, and the flags, confidences and alerts that follow from it."""
