"""The coach's remarks, shown one at a time."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from ...messages import Message
from ..view.scene_view import Marks

if TYPE_CHECKING:
    from ...coach.remarks import Remark


class RemarkSteps(NamedTuple):
    """With no remarks, nothing is on show."""

    remarks: Sequence["Remark"] = ()
    at: int = 0

    @property
    def sentences(self) -> tuple[Message, ...]:
        return self.remarks[self.at].sentences if self.remarks else ()

    @property
    def marks(self) -> Marks:
        return self.remarks[self.at].marks if self.remarks else {}

    @property
    def remark(self) -> "Remark":
        return self.remarks[self.at]

    @property
    def has_more(self) -> bool:
        return self.at + 1 < len(self.remarks)

    def next_step(self) -> "RemarkSteps":
        """The next step, or the last one again."""
        return self._replace(at=self.at + self.has_more)
