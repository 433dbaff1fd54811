package predictorder.analyzer.browser.dom;

import predictorder.analyzer.browser.catalog.MemberTable;
import predictorder.analyzer.value.Iteration;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Value;

/** Style sheets that a program makes and adopts. Styles decide no order, so their rules are not kept. */
final class StyleSheets {
    static final MemberTable<JsObject> TABLE = new MemberTable<>(JsObject.class);
    private static final String ADOPTED = "adoptedStyleSheets";

    static {
        TABLE.procedure("replaceSync", (sheet, call) -> call.argument(0).toText());
    }

    private StyleSheets() {}

    static <T extends Node> void defineAdopted(MemberTable<T> members) {
        members.accessor(ADOPTED, StyleSheets::adopted, (root, sheets) -> {
            Value[] given = Iteration.toList(root.realm(), sheets).toArray(Value.NONE);
            adopted(root).setOrThrow(Names.LENGTH, JsNumber.of(0));
            adopted(root).invoke("push", given);
        });
    }

    private static JsObject adopted(Node root) {
        return (JsObject) root.view(ADOPTED, () -> root.realm().newArray());
    }
}
