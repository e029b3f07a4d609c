import { type JSX, render } from "preact";
import { type Address, linkTo, useAddress } from "./address";
import { Alert } from "./controls";
import { Check } from "./views/check";
import { Explore } from "./views/explore";
import { Watch } from "./views/watch";
import "./style.css";
import "./board/board.css";

const VIEWS = [
  { id: "explore", title: "Explore", View: Explore },
  { id: "watch", title: "Watch the search", View: Watch },
  { id: "check", title: "Check", View: Check },
];

function App(): JSX.Element {
  const [address, update] = useAddress();
  const current = VIEWS.find(({ id }) => id === (address.view ?? "explore"));
  const hrefOf = (view: Address["view"]): string => linkTo({ ...address, view, tour: undefined });
  return (
    <>
      <header>
        <h1>Knight's tours</h1>
        <nav aria-label="Views">
          {VIEWS.map(({ id, title }) => (
            <a key={id} href={hrefOf(id)} aria-current={id === current?.id ? "page" : undefined}>
              {title}
            </a>
          ))}
        </nav>
      </header>
      <main>
        {current ? (
          <current.View address={address} update={update} />
        ) : (
          <Alert>This link names a view that does not exist. Choose one above.</Alert>
        )}
      </main>
    </>
  );
}

render(<App />, document.body);
