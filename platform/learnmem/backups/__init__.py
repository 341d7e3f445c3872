"""Making, downloading, encrypting and expiring backups. `memory.restore` restores them."""
