"""Correcting a record, or rejecting an inference."""
