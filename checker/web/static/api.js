// The one way to the checker. A static build would replace this file alone.

/** The checker's own refusal, in the student's language. */
export class Refusal extends Error {}

export async function call(action, fields) {
  const response = await fetch(`api/${action}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(fields),
  });
  const reply = await response.json().catch(() => ({ error: response.statusText }));
  if (!response.ok) throw new Refusal(reply.error);
  return reply;
}
