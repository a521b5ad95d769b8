"""What a voice line is: options for taking turns, and a conversation over the link that it connects."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from typing import Annotated, ClassVar

from pydantic import Field

from bedside.audio.recordings import Recordings
from bedside.audio.sound import Sound
from bedside.audio.speech.engine import Speech, load_speech
from bedside.calling.line import CallSetup, Line
from bedside.calling.voice.casting import cast
from bedside.calling.voice.conversation import VoiceConversation
from bedside.calling.voice.link import Link
from bedside.calling.voice.listening import Patience
from bedside.calling.voice.mouthpiece import Mouthpiece
from bedside.calling.voice.voicing import Speaker
from bedside.models.hub import Progress, no_progress
from bedside.suite import Noise

VoiceTimeout = Annotated[float, Field(gt=0, le=120, description="The longest wait for a reply.")]


class VoiceLine(Line):
    carries_audio: ClassVar[bool] = True

    timeout_seconds: VoiceTimeout = 10
    greeting_seconds: float = Field(
        default=4, ge=0, le=120, description="How long the tester waits for the agent to speak first."
    )
    pause_seconds: float = Field(
        default=2, ge=0.5, le=30, description="The silence that ends the agent's turn."
    )
    hold_seconds: float = Field(default=60, gt=0, le=600, description="How long the tester stays on hold.")
    hear_tester: bool = Field(
        default=False, description="The transcript also shows what a recogniser makes of the tester's lines."
    )

    @property
    def shows_tools(self) -> bool | None:
        return False

    @property
    def rate(self) -> int:
        return 8_000

    async def prepare(self, noise: Noise | None, progress: Progress = no_progress) -> None:
        await asyncio.to_thread(lambda: Recordings.load().check_writable())
        await asyncio.to_thread(self._equipment, noise, progress)

    @asynccontextmanager
    async def _by_voice(
        self, setup: CallSetup, connecting: AbstractAsyncContextManager[Link]
    ) -> AsyncIterator[VoiceConversation]:
        """`connecting` enters once the agent has answered, and hangs up on exit."""
        speech, background = await asyncio.to_thread(self._equipment, setup.noise, no_progress)
        voice, shortfalls = await asyncio.to_thread(cast, setup.scenario, speech.synthesiser)
        seconds = self.greeting_seconds, self.timeout_seconds, self.pause_seconds, self.hold_seconds
        patience = Patience(*(1000 * each for each in seconds))
        manner = setup.scenario.voice if setup.scenario else None
        speaker = Speaker(speech, voice, self.rate, spells_slowly=bool(manner and manner.spells_slowly))
        packet_loss = setup.noise.packet_loss if setup.noise else 0
        async with connecting as link:
            link.warnings += shortfalls
            mouthpiece = Mouthpiece(
                link, background, packet_loss, seed=setup.scenario.name if setup.scenario else ""
            )
            conversation = VoiceConversation(
                link, mouthpiece, speaker, setup, patience, hears_tester=self.hear_tester
            )
            try:
                yield conversation
            except BaseException:
                conversation.abandon()
                raise
            conversation.stop()
        await conversation.live.ear.catch_up()

    def _equipment(self, noise: Noise | None, progress: Progress) -> tuple[Speech, Sound | None]:
        speech = load_speech(progress)
        return speech, speech.background(noise, self.rate) if noise else None
