package predictorder.analyzer.browser.dom;

import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.browser.catalog.ApiInterface;
import predictorder.analyzer.browser.catalog.MemberTable;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.web.event.EventTarget;
import predictorder.grammar.page.Markup;
import predictorder.grammar.page.SimpleSelector;

/** The root of an element's shadow tree. It has a host, and no parent. */
final class ShadowRoot extends Node implements EventTarget.ShadowTree {
    static final MemberTable<ShadowRoot> TABLE = new MemberTable<>(ShadowRoot.class);

    private static final Set<String> HOSTS = SimpleSelector.tokens(
            "article aside blockquote body div footer h1 h2 h3 h4 h5 h6 header main nav p section span");

    static {
        TABLE.handlers(ApiInterface.of("ShadowRoot"), (root, type) -> root);
        TABLE.getter("host", ShadowRoot::host);
        TABLE.getter("mode", root -> JsString.of(root.closed ? "closed" : "open"));
        TABLE.getter("delegatesFocus", root -> JsBoolean.of(root.delegatesFocus));
        TABLE.getter("activeElement", root -> Null.or(root.document().focus.seenFrom(root)));
        TABLE.method(
                "getElementById",
                (root, call) -> ParentMembers.byId(root, call.argument(0).toStr()));
        TABLE.accessor(
                "innerHTML",
                root -> root.realm().text(HtmlText.inner(root)),
                (root, html) -> TreeBuilder.setInnerHtml(root, root.host, NodeMembers.textOrEmpty(html)));
        StyleSheets.defineAdopted(TABLE);
    }

    final boolean delegatesFocus;
    private final Element host;
    private final boolean closed;

    /** Whether the page's markup made it, so that {@code attachShadow} may still take it over. */
    private boolean declared;

    private ShadowRoot(Element host, String mode, boolean delegatesFocus) {
        super(host.realm(), host.document().classes.prototype("ShadowRoot"), FRAGMENT);
        this.host = host;
        this.closed = mode.equals("closed");
        this.delegatesFocus = delegatesFocus;
        inTemplate = host.inTemplate;
        host.shadowRoot = this;
        document().hasShadows = true;
    }

    /** {@code attachShadow}. */
    static ShadowRoot attach(Element host, Call call) {
        JsObject options = DomErrors.argument(call, 0, JsObject.class);
        if (options.get("clonable").isTruthy()) {
            throw Stop.unsupported("attachShadow({clonable: true})");
        }
        boolean delegatesFocus = options.get("delegatesFocus").isTruthy();
        String mode = options.get("mode").toStr();
        if (options.get("slotAssignment").toStr().equals("manual")) {
            throw Stop.unsupported("attachShadow({slotAssignment: 'manual'})");
        }
        if (!isMode(mode)) {
            throw DomErrors.typeError();
        }
        ShadowRoot present = host.shadowRoot;
        if (present != null && present.declared && present.closed == mode.equals("closed")) {
            present.declared = false;
            present.children().forEach(Mutations::remove);
            return present;
        }
        if (!canHost(host)) {
            throw DomErrors.named(call.realm(), "NotSupportedError");
        }
        return new ShadowRoot(host, mode, delegatesFocus);
    }

    /** The root that a {@code <template shadowrootmode>} gives its parent; null for any other markup. */
    static @Nullable ShadowRoot declare(Node parent, Markup template) {
        String mode = Objects.requireNonNullElse(template.attribute("shadowrootmode"), "")
                .toLowerCase(Locale.ROOT);
        if (!isMode(mode) || !(parent instanceof Element host) || !canHost(host)) {
            return null;
        }
        if (template.attribute("shadowrootclonable") != null
                || template.attribute("shadowrootslotassignment") != null) {
            throw Stop.unsupported("shadowrootclonable, shadowrootslotassignment");
        }
        ShadowRoot root = new ShadowRoot(host, mode, template.attribute("shadowrootdelegatesfocus") != null);
        root.declared = true;
        return root;
    }

    private static boolean isMode(String mode) {
        return mode.equals("open") || mode.equals("closed");
    }

    private static boolean canHost(Element element) {
        String tag = element.localName();
        return element.shadowRoot == null
                && (tag.isEmpty() || HOSTS.contains(tag) || ElementDefinition.isValidName(tag));
    }

    @Override
    public Element host() {
        return host;
    }

    @Override
    public boolean isClosed() {
        return closed;
    }

    @Override
    Node parentOrHost() {
        return host;
    }
}
