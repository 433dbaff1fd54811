package predictorder.analyzer.browser.dom;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import predictorder.analyzer.browser.catalog.ApiInterface;
import predictorder.analyzer.browser.catalog.MemberTable;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Value;
import predictorder.grammar.page.SimpleSelector;

/** The members of the interfaces of single tags. Here "Input" stands for {@code HTMLInputElement}. */
final class TagMembers {
    /** For an assumed element of unknown kind. Of two meanings of a name, it has the one that is registered first. */
    static final MemberTable<Element> ANY = new MemberTable<>(Element.class);

    private static final MemberTable<Element> NONE = new MemberTable<>(Element.class);
    private static final Map<String, MemberTable<Element>> TABLES = new HashMap<>();

    static {
        defineControls();
        defineSelects();
        defineForms();
        defineTexts();
        defineFlags();
        defineResources();
        on("Body FrameSet Media Video", members -> members.handlers(ApiInterface.anyElement(), Element::handlerOwner));
    }

    private TagMembers() {}

    static MemberTable<Element> of(String interfaceName) {
        return TABLES.getOrDefault(interfaceName, NONE);
    }

    private static void on(String interfaces, Consumer<MemberTable<Element>> definition) {
        MemberTable<Element> members = new MemberTable<>(Element.class);
        definition.accept(members);
        ANY.include(members);
        for (String name : SimpleSelector.tokens(interfaces)) {
            TABLES.computeIfAbsent("HTML" + name + "Element", unused -> new MemberTable<>(Element.class))
                    .include(members);
        }
    }

    private static void defineControls() {
        on(
                "Input Button Select Option TextArea Output",
                members -> members.accessor(
                        "value",
                        control -> control.realm().text(ControlValues.of(control)),
                        (control, value) -> ControlValues.set(control, NodeMembers.textOrEmpty(value))));
        on(
                "Input",
                members -> members.accessor(
                        "checked",
                        input -> JsBoolean.of(input.isChecked()),
                        (input, checked) -> Forms.setChecked(input, checked.isTruthy())));
        on(
                "Input Button",
                members -> Reflection.define(
                        members,
                        "type",
                        (control, attribute) -> control.gaps == null
                                ? control.realm().text(control.controlType())
                                : Reflection.text(control, attribute)));
        on("TextArea Output FieldSet", members -> members.getter("type", control -> JsString.of(control.localName())));
        on(
                "Input Button Select TextArea Output FieldSet Object",
                members -> members.getter(
                        "form", control -> Null.or(Forms.formOf((Element) AssumedElements.requirePlace(control)))));
        on("Label", members -> members.getter("control", label -> Null.or(Forms.labelledBy(label))));
    }

    private static void defineSelects() {
        on(
                "Select DataList",
                members -> members.getter(
                        "options",
                        owner -> owner.view(
                                "options", () -> NodeList.live(owner.document(), () -> Selects.options(owner)))));
        on("Select", members -> {
            members.getter(
                    "type", select -> JsString.of(select.hasAttribute("multiple") ? "select-multiple" : "select-one"));
            members.getter(
                    "length", select -> JsNumber.of(Selects.options(select).size()));
            members.accessor(
                    "selectedIndex", select -> JsNumber.of(Selects.selectedIndex(select)), Selects::setSelectedIndex);
            members.procedure("remove", Selects::remove);
        });
        on("Option", members -> members.getter("selected", option -> JsBoolean.of(Selects.isSelected(option))));
    }

    private static void defineForms() {
        on(
                "Form FieldSet",
                members -> members.getter(
                        "elements",
                        owner -> owner.view(
                                "elements", () -> NodeList.live(owner.document(), () -> Forms.controlsOf(owner)))));
        on("Form", members -> {
            members.getter("length", form -> JsNumber.of(Forms.controlsOf(form).size()));
            members.procedure("submit", (form, call) -> form.document().host.navigate("?"));
            members.procedure(
                    "requestSubmit",
                    (form, call) -> Forms.submit(form, call.argument(0) instanceof Element button ? button : null));
            members.procedure("reset", (form, call) -> Forms.reset(form));
            Reflection.urls(members, "action");
            Reflection.keyword(members, "method", "get", "post dialog");
        });
    }

    private static void defineTexts() {
        texts(
                "Anchor Button Details Embed FieldSet Form IFrame Image Input Map Meta Object Output Select Slot TextArea",
                "name");
        texts("Anchor Embed LI Link Object OList Script Source Style UList", "type");
        texts("Anchor Area Form Link", "rel target");
        texts("Anchor Area", "download");
        texts("Anchor Link Script", "charset");
        texts("Area Image Input", "alt");
        texts("Base", "target");
        texts("Data", "value");
        texts("Input TextArea", "placeholder");
        texts("Input", "min max step pattern accept");
        texts("Label Script", "htmlFor");
        texts("Link Meta Source Style", "media");
        texts("Link Script", "integrity");
        texts("Meta", "content");
        on("Slot", members -> {
            members.method("assignedNodes", (slot, call) -> Slots.assignedNodes(slot, call, false));
            members.method("assignedElements", (slot, call) -> Slots.assignedNodes(slot, call, true));
        });
        on("Template", members -> members.getter("content", Element::content));
        on(
                "Anchor Script Title Option",
                members -> members.accessor(
                        "text",
                        element ->
                                element.realm().text(element.is("option") ? Selects.textOf(element) : element.text()),
                        (element, text) -> Mutations.setText(element, text.toText())));
        on("LI Meter Progress", members -> Reflection.writeOnly(members, "value min max"));
        on("Input TextArea", members -> Reflection.writeOnly(members, "maxLength"));
        on("TableCell", members -> Reflection.writeOnly(members, "colSpan rowSpan"));
    }

    private static void defineFlags() {
        flags("Button FieldSet Input Link OptGroup Option Select TextArea", "disabled");
        flags("Input Select TextArea", "required readOnly multiple defaultChecked");
        flags("Details Dialog", "open");
        flags("Form", "noValidate");
        flags("Media", "controls loop autoplay");
        flags("Script", "defer noModule");
    }

    private static void defineResources() {
        on("Embed IFrame Image Input Media Script Source Track", members -> Reflection.urls(members, "src"));
        on("Anchor Area Link", members -> Reflection.urls(members, "href"));
        on("Object", members -> Reflection.urls(members, "data"));
        on("Canvas Image Input Video", members -> Reflection.define(members, "width height", PageMeasures::of));
        on("Embed IFrame Object Table TableCell", members -> Reflection.texts(members, "width height"));
        on("IFrame Image", members -> Reflection.writeOnly(members, "loading"));
        on("Image Link Media Script", members -> Reflection.define(members, "crossOrigin", TagMembers::crossOrigin));
        on("Image", members -> {
            members.getter("naturalWidth", image -> PageMeasures.of(image, "naturalWidth"));
            members.getter("naturalHeight", image -> PageMeasures.of(image, "naturalHeight"));
        });
        on("Script", members -> {
            members.accessor(
                    "async",
                    script -> JsBoolean.of(script.forceAsync || script.hasAttribute("async")),
                    TagMembers::setAsync);
            members.accessor("textContent", NodeMembers::textContent, NodeMembers::setTextContent);
            HtmlMembers.defineInnerText(members);
        });
    }

    private static void texts(String interfaces, String names) {
        on(interfaces, members -> Reflection.texts(members, names));
    }

    private static void flags(String interfaces, String names) {
        on(interfaces, members -> Reflection.flags(members, names));
    }

    private static Value crossOrigin(Element element, String attribute) {
        String text = element.shownAttribute(attribute);
        if (text == null || Marks.hasUnknown(text)) {
            return text == null ? Null.VALUE : element.realm().text(text);
        }
        return JsString.of(text.equalsIgnoreCase("use-credentials") ? "use-credentials" : "anonymous");
    }

    private static void setAsync(Element script, Value async) {
        script.forceAsync = false;
        script.toggleAttribute("async", async.isTruthy());
    }
}
