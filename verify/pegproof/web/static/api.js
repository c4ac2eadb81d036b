// Talking to pegproof. A refusal is thrown as an Error that carries its message.

const LARGEST_UPLOAD = Number(document.documentElement.dataset.largestUpload);

export async function request(method, path, options = {}) {
  let response;
  try {
    response = await fetch(`/api/${path}`, { method, ...options });
  } catch {
    throw new Error("pegproof is not answering. Start it again with “pegproof serve”; your work is kept.");
  }
  const answer = await response.json().catch(() => ({ error: `pegproof refused: ${response.statusText}.` }));
  if (!response.ok) throw Object.assign(new Error(answer.error), { status: response.status });
  return answer;
}

export function ask(path, fields = {}) {
  return request("POST", path, { headers: { "Content-Type": "application/json" }, body: JSON.stringify(fields) });
}

export const abandon = (id) => request("DELETE", `jobs/${id}`).catch(() => {});

// One byte over the limit is enough to be told the limit.
export async function upload(kind, file) {
  const body = await file.slice(0, LARGEST_UPLOAD).arrayBuffer();
  return request("POST", `open/${kind}?name=${encodeURIComponent(file.name)}`, { body });
}
