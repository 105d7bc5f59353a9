from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.forms.base import SingleLineField
from campaigns.models import Note


class NoteForm(forms.Form):
    title = SingleLineField(label=_("Title"), max_length=Note._meta.get_field("title").max_length)
    kind = forms.ChoiceField(label=_("Kind"), choices=Note.Kind, required=False)
