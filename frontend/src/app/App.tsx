import { Compass } from "lucide-preact";
import { useErrorBoundary } from "preact/hooks";
import { useLoad } from "../api/useLoad";
import { address, match, type Route } from "../shell/router";
import { refreshMe } from "../shell/session";
import { Await, Empty, Failure, LinkButton, Page } from "../ui";
import { Toasts } from "../ui/toast";
import { Navigation } from "./Navigation";
import { routes } from "./routes";

export function App() {
  const found = match(routes, address.value.pathname);
  return (
    <>
      {!found?.route.bare && <Navigation current={found?.route} />}
      {found ? <Screen key={address.value.pathname} {...found} /> : <NotFound />}
      <Toasts />
    </>
  );
}

function Screen({ route, params }: { route: Route; params: Record<string, string> }) {
  const [crash] = useErrorBoundary((error) => console.error(error));
  const loaded = useLoad(() => Promise.all([route.load(), route.bare || refreshMe()]), [route]);
  const query = address.value.searchParams;
  if (crash) return <Failure error={crash} onRetry={() => location.reload()} />;
  return (
    <Await loaded={{ ...loaded, reload: () => location.reload() }}>
      {([{ default: Shown }]) => <Shown params={params} query={query} />}
    </Await>
  );
}

function NotFound() {
  return (
    <Page title="No such page">
      <Empty
        icon={Compass}
        title="Nothing is here"
        action={<LinkButton href="/">Battles</LinkButton>}
      >
        Check the link, or ask your GM to send it again.
      </Empty>
    </Page>
  );
}
