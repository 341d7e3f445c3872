"""The services for levels and review dates."""
