// Waiting for the GM to move a seat. With no seat yet there is no stream, so the page asks.

async function look() {
  const reply = await fetch(location.href).catch(() => null);
  if (reply && reply.status < 500 && !(await reply.text()).includes('id="claim"')) location.reload();
  else setTimeout(look, 1000);
}

setTimeout(look, 1000);
