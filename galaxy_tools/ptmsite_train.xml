<tool id="ptmsite_train" name="ptmsite train" version="@TOOL_VERSION@+galaxy@VERSION_SUFFIX@" profile="@PROFILE@" license="MIT">
    <description>a model on known sites</description>
    <macros>
        <import>macros.xml</import>
    </macros>
    <expand macro="header" operation="operation_2990"/>
    <command detect_errors="exit_code"><![CDATA[
ln -s '$table' table.tsv &&
@LINK_WHOLE_PROTEINS@
@PTMSITE@-train table.tsv
@LEARNING_OPTIONS@
-o model.npz
    ]]></command>
    <inputs>
        <expand macro="learning_inputs"/>
    </inputs>
    <outputs>
        <data name="model" format="npz" from_work_dir="model.npz" label="${tool.name} on ${on_string}: model"/>
    </outputs>
    <tests>
        <test expect_num_outputs="1">
            <param name="table" value="windows.tsv" ftype="tabular"/>
            <param name="method" value="moments"/>
            <param name="seed" value="7"/>
            <output name="model" ftype="npz">
                <assert_contents>
                    <has_archive_member path=".*\.npy" min="3"/>
                </assert_contents>
            </output>
        </test>
    </tests>
    <help><![CDATA[
**What it does**

Learns to tell modified from unmodified residues, for a modification that ptmsite knows or one that you define. Any
method serves any modification.

Prepare the table with *ptmsite windows*, giving it your known sites. If the model is meant for whole proteomes, give it
background proteins as well: a model that has seen only modified proteins calls too many sites in others.

**Output**

One model file, for *ptmsite predict* (choose *My own models*) and *ptmsite classify*. It holds the definition of the
modification, and also works on the command line. Before you trust it, run *ptmsite validate* on the same table.
    ]]></help>
    <expand macro="citations"/>
</tool>
