"""Children's sign-in on a shared device: a code, their name, and a PIN or pictures."""
