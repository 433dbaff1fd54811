package predictorder.cli.packaging;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/** One class for lambdas of the same interface and the same kinds of captured values. A number tells them apart. */
final class MergedLambdas {
    /** The JVM never compiles a method of more than 8,000 bytes. */
    private static final int MOST_BODIES = 100;

    private static final Type OBJECT = Type.getType(Object.class);

    final String name;

    /** Takes the captured values and then the lambda's number. Each becomes a field. */
    final Method factory;

    private final Type self;
    private final String nestHost;
    private final Method implemented;
    private final Type[] fields;
    private final List<Body> bodies = new ArrayList<>();

    /** @param signature that of the interface's method, with its type arguments filled in */
    private record Body(Handle target, Type signature) {}

    MergedLambdas(String name, String nestHost, InvokeDynamicInsnNode site) {
        this.name = name;
        this.self = Type.getObjectType(name);
        this.nestHost = nestHost;
        this.factory = factoryOf(site);
        this.implemented = new Method(site.name, site.bsmArgs[0].toString());
        this.fields = factory.getArgumentTypes();
    }

    static Method factoryOf(InvokeDynamicInsnNode site) {
        List<Type> parameters = new ArrayList<>();
        for (Type captured : Type.getArgumentTypes(site.desc)) {
            parameters.add(isReference(captured) ? OBJECT : captured);
        }
        parameters.add(Type.INT_TYPE);
        return new Method("of", Type.getReturnType(site.desc), parameters.toArray(Type[]::new));
    }

    boolean isFull() {
        return bodies.size() == MOST_BODIES;
    }

    /** Returns the lambda's number. */
    int add(Handle target, Type signature) {
        bodies.add(new Body(target, signature));
        return bodies.size() - 1;
    }

    byte[] toClassFile() {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
        String[] interfaces = {factory.getReturnType().getInternalName()};
        writer.visit(
                Opcodes.V17,
                Opcodes.ACC_FINAL | Opcodes.ACC_SYNTHETIC,
                name,
                null,
                OBJECT.getInternalName(),
                interfaces);
        writer.visitNestHost(nestHost);
        for (int i = 0; i < fields.length; i++) {
            writer.visitField(
                    Opcodes.ACC_PRIVATE | Opcodes.ACC_FINAL, fieldName(i), fields[i].getDescriptor(), null, null);
        }
        Method constructor = new Method("<init>", Type.VOID_TYPE, fields);
        writeConstructor(new GeneratorAdapter(Opcodes.ACC_PRIVATE, constructor, null, null, writer));
        GeneratorAdapter code = new GeneratorAdapter(Opcodes.ACC_STATIC, factory, null, null, writer);
        code.newInstance(self);
        code.dup();
        code.loadArgs();
        code.invokeConstructor(self, constructor);
        code.returnValue();
        code.endMethod();
        writeDispatch(new GeneratorAdapter(Opcodes.ACC_PUBLIC, implemented, null, null, writer));
        return writer.toByteArray();
    }

    private void writeConstructor(GeneratorAdapter code) {
        code.loadThis();
        code.invokeConstructor(OBJECT, Method.getMethod("void <init>()"));
        for (int i = 0; i < fields.length; i++) {
            code.loadThis();
            code.loadArg(i);
            code.putField(self, fieldName(i), fields[i]);
        }
        code.returnValue();
        code.endMethod();
    }

    private void writeDispatch(GeneratorAdapter code) {
        Label[] labels = new Label[bodies.size()];
        Arrays.setAll(labels, unused -> new Label());
        loadField(code, fields.length - 1);
        code.visitTableSwitchInsn(0, labels.length - 1, labels[0], labels);
        for (int i = 0; i < labels.length; i++) {
            code.mark(labels[i]);
            writeCall(code, bodies.get(i));
        }
        code.endMethod();
    }

    private void writeCall(GeneratorAdapter code, Body body) {
        Handle target = body.target;
        Type owner = Type.getObjectType(target.getOwner());
        Type result = Type.getReturnType(target.getDesc());
        List<Type> parameters = new ArrayList<>(List.of(Type.getArgumentTypes(target.getDesc())));
        int opcode = switch (target.getTag()) {
            case Opcodes.H_INVOKESTATIC -> Opcodes.INVOKESTATIC;
            case Opcodes.H_INVOKEVIRTUAL -> Opcodes.INVOKEVIRTUAL;
            case Opcodes.H_INVOKEINTERFACE -> Opcodes.INVOKEINTERFACE;
            case Opcodes.H_NEWINVOKESPECIAL -> Opcodes.INVOKESPECIAL;
            default -> throw new IllegalArgumentException("javac 17 makes no such lambda: " + target);
        };
        if (opcode == Opcodes.INVOKESPECIAL) {
            code.newInstance(owner);
            code.dup();
            result = owner;
        } else if (opcode != Opcodes.INVOKESTATIC) {
            parameters.add(0, owner);
        }
        int captured = fields.length - 1;
        for (int i = 0; i < parameters.size(); i++) {
            if (i < captured) {
                loadField(code, i);
                convert(code, fields[i], parameters.get(i));
            } else {
                Type declared = body.signature.getArgumentTypes()[i - captured];
                code.loadArg(i - captured);
                convert(code, implemented.getArgumentTypes()[i - captured], declared);
                convert(code, declared, parameters.get(i));
            }
        }
        code.visitMethodInsn(opcode, target.getOwner(), target.getName(), target.getDesc(), target.isInterface());
        convert(code, result, implemented.getReturnType());
        code.returnValue();
    }

    /** Casts, boxes, unboxes or widens the value on the stack. Returning from a void method drops it. */
    private static void convert(GeneratorAdapter code, Type from, Type to) {
        if (from.equals(to) || to.equals(Type.VOID_TYPE)) {
            return;
        }
        if (isReference(from)) {
            code.unbox(to);
        } else if (isReference(to)) {
            code.valueOf(from);
        } else {
            code.cast(from, to);
        }
    }

    private void loadField(GeneratorAdapter code, int index) {
        code.loadThis();
        code.getField(self, fieldName(index), fields[index]);
    }

    private String fieldName(int index) {
        return index == fields.length - 1 ? "number" : "captured" + index;
    }

    private static boolean isReference(Type type) {
        return type.getSort() >= Type.ARRAY;
    }
}
