// Answers range requests from the cache. Browsers ask for sound and video a part at a time, and
// will not play the whole file in place of the part.

/* exported requestedRange */

/** @type {(request: Request, whole: Response) => Promise<Response>} */
async function requestedRange(request, whole) {
  const range = request.headers.get("Range")?.match(/^bytes=(\d*)-(\d*)$/);
  if (!range || whole.status !== 200) return whole;
  const body = await whole.blob();
  const [, first, last] = range;
  // With no first byte, the number is a length from the end.
  const start = first ? Number(first) : Math.max(0, body.size - Number(last));
  const end = first && last ? Math.min(Number(last) + 1, body.size) : body.size;
  if (start >= end) {
    const headers = { "Content-Range": `bytes */${body.size}` };
    return new Response(null, { status: 416, headers });
  }
  const headers = {
    "Content-Type": whole.headers.get("Content-Type") ?? "",
    "Content-Length": String(end - start),
    "Content-Range": `bytes ${start}-${end - 1}/${body.size}`,
  };
  return new Response(body.slice(start, end), { status: 206, headers });
}
