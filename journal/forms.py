from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.forms.base import SingleLineField
from campaigns.models import Note
from formats.box_lines import MAX_LINE


class NoteForm(forms.Form):
    title = SingleLineField(label=_("Title"), max_length=Note._meta.get_field("title").max_length)
    kind = forms.ChoiceField(label=_("Kind"), choices=Note.Kind, required=False)


class BoxForm(forms.Form):
    text = forms.CharField(label="", max_length=MAX_LINE, strip=False)
    choice = forms.CharField(required=False)
