package predictorder.analyzer.browser.dom;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.browser.catalog.ApiInterface;
import predictorder.analyzer.browser.catalog.ListedClass;
import predictorder.analyzer.browser.catalog.MemberTable;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.event.EventTargetClass;

/** The DOM's interfaces in one realm, each made when it is first needed. */
public final class DomClasses {
    private static final List<String> UNSCOPABLE = List.of(
            "after", "append", "before", "fullscreen", "prepend", "remove", "replaceChildren", "replaceWith", "slot");

    private final Realm realm;
    private final Map<String, NativeClass> classes = new LinkedHashMap<>();
    private @Nullable NativeClass anyElement;

    private DomClasses(Realm realm) {
        this.realm = realm;
    }

    static DomClasses of(Realm realm) {
        return realm.part(DomClasses.class, DomClasses::new);
    }

    /** Whether {@link #global} knows the name. */
    public static boolean has(String name) {
        return switch (name) {
            case "MutationObserver",
                    "WebKitMutationObserver",
                    "ResizeObserver",
                    "IntersectionObserver",
                    "Image",
                    "customElements" -> true;
            default -> UiEvents.NAMES.contains(name) || ApiInterface.named(name) != null;
        };
    }

    public static Value global(Document document, String name) {
        if (name.equals("customElements")) {
            return document.customElements();
        }
        String original = name.equals("Image") ? "HTMLImageElement" : name.replace("WebKit", "");
        return (UiEvents.NAMES.contains(name)
                        ? UiEvents.of(document.realm()).type(name)
                        : document.classes.named(original))
                .constructor();
    }

    JsObject prototype(String name) {
        return named(name).prototype();
    }

    /** The empty tag stands for an assumed element, which may be of any kind. */
    JsObject prototypeOfTag(String tag) {
        if (!tag.isEmpty()) {
            return prototype(ApiInterface.ofTag(tag).name());
        }
        if (anyElement == null) {
            anyElement = new DomClass(ApiInterface.anyElement());
        }
        return anyElement.prototype();
    }

    private NativeClass named(String name) {
        NativeClass type = classes.get(name);
        if (type == null) {
            type = switch (name) {
                case "EventTarget" -> EventTargetClass.of(realm);
                case "MutationObserver" -> new MutationObserver.Type(realm);
                case "ResizeObserver", "IntersectionObserver" -> new LayoutObserver.Type(Document.of(realm), name);
                default -> new DomClass(ApiInterface.of(name));
            };
            classes.put(name, type);
        }
        return type;
    }

    private static MemberTable<?> tableOf(ApiInterface listing) {
        return listing == ApiInterface.anyElement()
                ? TagMembers.ANY
                : switch (listing.name()) {
                    case "Node" -> NodeMembers.TABLE;
                    case "CharacterData" -> NodeMembers.CHARACTER_DATA;
                    case "DocumentType" -> NodeMembers.CHILD;
                    case "DocumentFragment" -> ParentMembers.TABLE;
                    case "Document" -> DocumentMembers.TABLE;
                    case "Element" -> ElementMembers.TABLE;
                    case "HTMLElement" -> HtmlMembers.TABLE;
                    case "Text" -> NodeMembers.TEXT;
                    case "ShadowRoot" -> ShadowRoot.TABLE;
                    case "CustomElementRegistry" -> CustomElements.TABLE;
                    case "CSSStyleSheet" -> StyleSheets.TABLE;
                    case "NodeList", "HTMLCollection" -> NodeList.TABLE;
                    case "DOMTokenList" -> ClassList.TABLE;
                    case "CSSStyleDeclaration" -> InlineStyle.TABLE;
                    default -> TagMembers.of(listing.name());
                };
    }

    private final class DomClass extends ListedClass {
        private final ApiInterface listing;

        DomClass(ApiInterface listing) {
            super(
                    DomClasses.this.realm,
                    listing,
                    listing.parent().equals("Object") ? null : named(listing.parent()),
                    tableOf(listing));
            this.listing = listing;
        }

        /** The newer methods are hidden from handler attributes, so that {@code onclick="remove()"} means a global. */
        @Override
        protected void defineMembers(Members members) {
            super.defineMembers(members);
            if (listing.parent().equals("Node")) {
                JsObject hidden = new JsObject(null);
                for (String name : UNSCOPABLE) {
                    if (listing.has(name, realm.run.runtime)) {
                        hidden.put(name, JsBoolean.TRUE);
                    }
                }
                members.target().put(JsSymbol.UNSCOPABLES, hidden, Property.CONFIGURABLE);
            }
        }

        @Override
        protected Value perform(Supplier<Value> body) {
            return Document.of(realm).withReactions(body);
        }

        @Override
        protected Value construct(Call call) {
            if (listing.name().startsWith("HTML") && call.newTarget() != constructor()) {
                return Document.of(realm).customElements().construct(call, listing);
            }
            String data = call.argument(0).isUndefined() ? "" : call.argument(0).toText();
            Document document = Document.of(realm);
            return switch (listing.name()) {
                case "Text" -> document.createText(data);
                case "Comment" -> document.createComment(data);
                case "DocumentFragment" -> document.createFragment();
                case "HTMLImageElement" -> document.createElement("img");
                case "CSSStyleSheet" -> new JsObject(call.prototypeOr(prototype()));
                case "Document" -> throw Stop.unsupported("new Document");
                default -> super.construct(call);
            };
        }

        @Override
        protected @Nullable Value namedProperty(Value instance, JsString name) {
            if (!(instance instanceof Node node) || node.getPrototype() != prototype()) {
                return null;
            }
            if (node instanceof Element element) {
                return Forms.itemOf(element, name);
            }
            Element named = node instanceof Document document && !node.has(name) ? document.named(name.toStr()) : null;
            return named != null && named.hasAttribute("name") ? named : null;
        }
    }
}
