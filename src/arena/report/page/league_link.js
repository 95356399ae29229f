// @ts-check
// The way back to the league whose page led here. Leagues can share a replay, so the league's page
// names itself in the link, as in `?league=../class.html`. A replay opened on its own has no way back.

/**
 * Returns the address of the league's page, if it is given and is on the same site as this page.
 * Anybody can write a link, which must not be able to run a script or to lead elsewhere.
 * @returns {URL | null}
 */
function leagueAddress() {
  const given = new URLSearchParams(location.search).get("league");
  if (!given || !URL.canParse(given, location.href)) return null;
  const address = new URL(given, location.href);
  return address.protocol === location.protocol && address.host === location.host ? address : null;
}

function showLeagueLink() {
  const address = leagueAddress();
  if (address) pageElement("title").before(html("a", {id: "league", href: address.href}, "← League"));
}

showLeagueLink();
