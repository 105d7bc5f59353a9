// A table with no title of its own is named after its file.

const form = document.getElementById("bring-in");

form.addEventListener("opened", ({ detail }) => {
  form.elements.file_name.value = detail.replace(/\.\w+$/, "").replaceAll("_", " ");
});
