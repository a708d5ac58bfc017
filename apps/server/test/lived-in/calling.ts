/** Calls a built-in tool by its name alone, as the owner or with a key. */
export async function callerOn(tutti, key = tutti.token) {
  const { servers } = await tutti.get('/api/servers');
  const homes = new Map(servers.flatMap(({ name, tools }) => tools.map((tool) => [tool.name, name])));
  return async (tool, args = {}) => {
    const sending = {
      method: 'POST',
      body: JSON.stringify(args),
      headers: { Authorization: `Bearer ${key}` },
    };
    const answer = await (
      await tutti.request(`/api/tools/${String(homes.get(tool))}/${tool}`, sending)
    ).json();
    if (answer.error) throw new Error(`${tool}: ${answer.error.message}`);
    return answer;
  };
}
