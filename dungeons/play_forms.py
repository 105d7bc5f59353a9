from django import forms


class StairsForm(forms.Form):
    to = forms.IntegerField(min_value=1, required=False)
    both_ways = forms.BooleanField(required=False)
