package org.ntrujca.trace.recorder;

import static org.objectweb.asm.Type.DOUBLE_TYPE;
import static org.objectweb.asm.Type.FLOAT_TYPE;
import static org.objectweb.asm.Type.INT_TYPE;
import static org.objectweb.asm.Type.LONG_TYPE;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Puts a {@link Probe} before each instruction of a method whose operands could show in time. */
final class Instrumenter implements Opcodes {
  private static final Type OBJECT = Type.getType(Object.class);

  /** An entry of the stack, and the method of {@link Probe} that gets it, if any. */
  private record Operand(Type type, String probe) {
    static Operand value(Type type) {
      return new Operand(type, "value");
    }

    static Operand secret(Type type) {
      return new Operand(type, null);
    }

    static Operand withSecretContents(Type type) {
      return isPrimitive(type) ? value(type) : new Operand(type, "shape");
    }
  }

  private final ClassNode owner;
  private final MethodNode method;
  private int line;

  private Instrumenter(ClassNode owner, MethodNode method) {
    this.owner = owner;
    this.method = method;
  }

  /** A static initialiser sees no secret, and is left alone: some would grow too large. */
  static byte[] instrument(byte[] classFile) {
    ClassNode owner = new ClassNode();
    new ClassReader(classFile).accept(owner, 0);
    for (MethodNode method : owner.methods) {
      if (owner.name.endsWith("/Pool") && method.name.equals("giveBack")) {
        // Every run then makes its own memory, so its trace does not depend on the runs before it.
        method.instructions.clear();
        method.instructions.add(new InsnNode(RETURN));
        method.localVariables = null;
      } else if (!method.name.equals("<clinit>")) {
        new Instrumenter(owner, method).addProbes();
      }
    }
    // The probes add no jump and keep no variable across one, so the stack map frames still hold.
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    owner.accept(writer);
    return writer.toByteArray();
  }

  private void addProbes() {
    for (AbstractInsnNode instruction : method.instructions.toArray()) {
      if (instruction instanceof LineNumberNode number) {
        line = number.line;
      } else if (instruction instanceof MethodInsnNode call) {
        watchCall(call);
      } else if (instruction instanceof InvokeDynamicInsnNode call) {
        watchDynamicCall(call);
      } else {
        watchOperation(instruction);
      }
    }
  }

  private void watchOperation(AbstractInsnNode at) {
    switch (at.getOpcode()) {
      case IFEQ, IFNE -> watchJump(at, "equal", INT_TYPE, DUP, ICONST_0);
      case IFLT, IFGE -> watchJump(at, "less", INT_TYPE, DUP, ICONST_0);
      case IFGT, IFLE -> watchJump(at, "greater", INT_TYPE, DUP, ICONST_0);
      case IF_ICMPEQ, IF_ICMPNE -> watchJump(at, "equal", INT_TYPE, DUP2);
      case IF_ICMPLT, IF_ICMPGE -> watchJump(at, "less", INT_TYPE, DUP2);
      case IF_ICMPGT, IF_ICMPLE -> watchJump(at, "greater", INT_TYPE, DUP2);
      case IFNULL, IFNONNULL -> watchJump(at, "equal", OBJECT, DUP, ACONST_NULL);
      case IF_ACMPEQ, IF_ACMPNE -> watchJump(at, "equal", OBJECT, DUP2);
      case TABLESWITCH, LOOKUPSWITCH -> watchValues(at, "a switch", 1, INT_TYPE);
      case BALOAD, CALOAD, SALOAD, IALOAD, LALOAD, FALOAD, DALOAD, AALOAD ->
          watchValues(at, "an array index", 1, INT_TYPE);
      case BASTORE, CASTORE, SASTORE, IASTORE -> watchStore(at, INT_TYPE);
      case LASTORE -> watchStore(at, LONG_TYPE);
      case FASTORE -> watchStore(at, FLOAT_TYPE);
      case DASTORE -> watchStore(at, DOUBLE_TYPE);
      case AASTORE -> watchStore(at, OBJECT);
      case NEWARRAY, ANEWARRAY -> watchValues(at, "an array's size", 1, INT_TYPE);
      case MULTIANEWARRAY ->
          watchValues(at, "an array's size", ((MultiANewArrayInsnNode) at).dims, INT_TYPE);
      case IDIV, IREM -> watchValues(at, "a division", 2, INT_TYPE);
      case LDIV, LREM -> watchValues(at, "a division", 2, LONG_TYPE);
      case FDIV, FREM -> watchValues(at, "a division", 2, FLOAT_TYPE);
      case DDIV, DREM -> watchValues(at, "a division", 2, DOUBLE_TYPE);
      default -> {}
    }
  }

  /** The probe repeats the jump's comparison, on the two operands that the opcodes push. */
  private void watchJump(AbstractInsnNode jump, String comparison, Type type, int... opcodes) {
    InsnList code = new InsnList();
    for (int opcode : opcodes) {
      code.add(new InsnNode(opcode));
    }
    code.add(site("a branch"));
    code.add(probe(comparison, type, type, INT_TYPE));
    method.instructions.insertBefore(jump, code);
  }

  private void watchStore(AbstractInsnNode store, Type element) {
    watch(store, "an array index", List.of(Operand.value(INT_TYPE), Operand.secret(element)));
  }

  private void watchValues(AbstractInsnNode at, String observed, int count, Type type) {
    watch(at, observed, Collections.nCopies(count, Operand.value(type)));
  }

  private void watchCall(MethodInsnNode call) {
    Trust trust = Trust.in(call.owner, call.name, call.desc);
    if (TracingLoader.defines(call.owner.replace('/', '.')) || trust == Trust.EVERYTHING) {
      return;
    }
    List<Type> types = new ArrayList<>(List.of(Type.getArgumentTypes(call.desc)));
    if (call.getOpcode() != INVOKESTATIC && !call.name.equals("<init>")) {
      types.add(0, OBJECT);
    }
    List<Operand> operands = new ArrayList<>();
    for (Type type : types) {
      operands.add(trust == Trust.NOTHING ? Operand.value(type) : Operand.withSecretContents(type));
    }
    if (trust == Trust.CONTENTS_AND_LAST_ARGUMENT) {
      int last = types.size() - 1;
      operands.set(last, Operand.secret(types.get(last)));
    }
    String type = call.owner.substring(call.owner.lastIndexOf('/') + 1);
    watch(call, "an argument of " + type + "." + call.name, operands);
  }

  /** A lambda only keeps what it captures. A concatenation, for one, reads it. */
  private void watchDynamicCall(InvokeDynamicInsnNode call) {
    if (!call.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory")) {
      List<Type> types = List.of(Type.getArgumentTypes(call.desc));
      watch(call, "an argument of " + call.name, types.stream().map(Operand::value).toList());
    }
  }

  /** Moves the top of the stack to new variables, and shows each operand as it puts it back. */
  private void watch(AbstractInsnNode at, String observed, List<Operand> operands) {
    InsnList stores = new InsnList();
    InsnList loads = new InsnList();
    int variable = method.maxLocals;
    for (Operand operand : operands) {
      Type type = operand.type();
      stores.insert(new VarInsnNode(type.getOpcode(ISTORE), variable));
      loads.add(new VarInsnNode(type.getOpcode(ILOAD), variable));
      if (operand.probe() != null) {
        loads.add(new VarInsnNode(type.getOpcode(ILOAD), variable));
        loads.add(site(observed));
        loads.add(probe(operand.probe(), onStack(type), INT_TYPE));
      }
      variable += type.getSize();
    }
    method.instructions.insertBefore(at, stores);
    method.instructions.insertBefore(at, loads);
  }

  private LdcInsnNode site(String observed) {
    return new LdcInsnNode(
        Site.register(new Site(owner.name, method.name, owner.sourceFile, line, observed)));
  }

  private static MethodInsnNode probe(String name, Type... parameters) {
    String descriptor = Type.getMethodDescriptor(Type.VOID_TYPE, parameters);
    return new MethodInsnNode(INVOKESTATIC, Type.getInternalName(Probe.class), name, descriptor);
  }

  private static Type onStack(Type type) {
    if (!isPrimitive(type)) {
      return OBJECT;
    }
    return type.getSort() < Type.INT ? INT_TYPE : type;
  }

  private static boolean isPrimitive(Type type) {
    return type.getSort() < Type.ARRAY;
  }
}
