"""Sessions: opening and closing them, and recording what an activity sees in one."""
