"""The services for teaching the robot."""
