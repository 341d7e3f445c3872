"""The name by which `assessment` imports `StepState`."""

from teaching.steps.states import StepState

Task = StepState
