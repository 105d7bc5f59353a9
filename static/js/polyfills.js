// What a supported browser lacks. `make lint` allows the other scripts whatever is supplied here.

// Safari 15. No script here names a submitter.
HTMLFormElement.prototype.requestSubmit ??= function () {
  if (!this.noValidate && !this.reportValidity()) return;
  if (this.dispatchEvent(new SubmitEvent("submit", { bubbles: true, cancelable: true }))) this.submit();
};
