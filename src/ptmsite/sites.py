"""A batch of candidate sites, and what is known of them in training."""

from dataclasses import dataclass, field, replace

from ptmsite.alphabet import Array, Codes, Flags, Indices, around
from ptmsite.proteins import Proteins


@dataclass(frozen=True, eq=False)
class Sites:
    """Offsets into an array of codes: whole proteins if `proteins` is set, else windows laid end to end."""

    codes: Codes
    offsets: Indices
    proteins: Proteins | None = None
    columns: dict[str, Array] = field(default_factory=dict)  # features that need whole proteins, if already made
    assume_secreted: bool = False

    @classmethod
    def in_proteins(cls, proteins: Proteins, offsets: Indices, *, assume_secreted: bool = False) -> "Sites":
        return cls(proteins.codes, offsets, proteins, assume_secreted=assume_secreted)

    def __len__(self) -> int:
        return len(self.offsets)

    def windows(self, flank: int) -> Codes:
        """A row of codes for each site. A method may ask for up to its own FLANK."""
        return around(self.codes, self.offsets, flank)

    def take(self, rows: Indices | Flags | slice) -> "Sites":
        columns = {name: values[rows] for name, values in self.columns.items()}
        return replace(self, offsets=self.offsets[rows], columns=columns)


@dataclass(frozen=True, eq=False)
class Labels:
    """One entry for each site."""

    label: Flags
    background: Flags  # in a protein that is presumed unmodified
    protein: Indices  # a number for each protein; without that column, for each site
    group: Indices  # a number for each family; without that column, for each protein

    def __len__(self) -> int:
        return len(self.label)

    def take(self, rows: Indices | Flags) -> "Labels":
        return Labels(self.label[rows], self.background[rows], self.protein[rows], self.group[rows])
