"""Sample agents and starter suites. They use only what any user has."""

from pathlib import Path

STARTER_SUITE = Path(__file__).with_name("starter.yaml")
BOOKING_SUITE = Path(__file__).with_name("booking.yaml")
VOICE_SUITE = Path(__file__).with_name("voice.yaml")
