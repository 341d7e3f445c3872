"""What the tutor, the mentor and the teach-back share: the steps of one turn."""
