from typing import Any

from django import forms


class SavesOnlyChanges(forms.BaseForm):
    """Makes a form leave alone what its user did not touch, since someone else may have changed that.

    The page carries the values that it was drawn with. `initial` must hold those of the present.
    """

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        for field in self.fields.values():
            field.show_hidden_initial = True

    def clean(self) -> dict[str, Any] | None:
        for field in self:
            if field.html_initial_name in self.data and field.name not in self.changed_data:
                self.cleaned_data[field.name] = field.initial
        return super().clean()
