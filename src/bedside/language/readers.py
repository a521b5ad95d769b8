"""Which reader the settings name."""

from bedside.language.light import LightReader
from bedside.language.reading import Reader
from bedside.models.hub import Progress, no_progress
from bedside.settings import Settings


def reader_for(settings: Settings, progress: Progress = no_progress) -> Reader:
    """It downloads and starts nothing until it is asked something. Close it afterwards."""
    light = LightReader(settings, progress)
    if (choice := settings.model_for_reader()) is None:
        return light
    from bedside.language.chat.reader import ChatReader

    return ChatReader(light, choice, settings, progress)
