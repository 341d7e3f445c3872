"""Running a server: serving, upgrades, health, metrics and the doctor."""
