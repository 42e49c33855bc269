<tool id="ptmsite_windows" name="ptmsite windows" version="@TOOL_VERSION@+galaxy@VERSION_SUFFIX@" profile="@PROFILE@" license="MIT">
    <description>cuts the sequence around each candidate site</description>
    <macros>
        <import>macros.xml</import>
    </macros>
    <expand macro="header" operation="operation_3937"/>
    <command detect_errors="exit_code"><![CDATA[
ln -s '$fasta' proteins.fasta &&
#if $training.sites
    ln -s '$training.sites' known_sites.tsv &&
#end if
#if $training.background
    ln -s '$training.background' background.fasta &&
#end if
#if $training.groups
    ln -s '$training.groups' families.tsv &&
#end if
@PTMSITE@-windows proteins.fasta
@MODIFICATION@
--flank $flank
#if $training.sites
    --sites known_sites.tsv
#end if
#if $training.background
    --background background.fasta
#end if
#if $training.groups
    --groups families.tsv
#end if
-o windows.tsv &&
@NAME_COLUMNS@ windows.tsv
    ]]></command>
    <inputs>
        <expand macro="fasta"/>
        <expand macro="modification">
            <expand macro="one_ptm"/>
        </expand>
        <param argument="--flank" type="integer" min="1" max="100" value="20" label="Residues on each side of the site" help="20 serves every method; psdp needs only 6."/>
        <section name="training" title="For training or validation" expanded="true">
            <param argument="--sites" type="data" format="@TABLE@" optional="true" label="Known sites" help="A table with the columns protein and position, and optionally residue and ptm."/>
            <expand macro="background" help="Proteins presumed to be unmodified. They let a model estimate its false positive rate. Give known sites too."/>
            <param argument="--groups" type="data" format="@TABLE@" optional="true" label="Protein families" help="Two columns, representative and member, as MMseqs2 writes them. Without it, each protein is its own family."/>
        </section>
    </inputs>
    <outputs>
        <data name="windows" format="tabular" from_work_dir="windows.tsv"/>
    </outputs>
    <tests>
        <test expect_num_outputs="1">
            <param name="fasta" value="training.fasta"/>
            <conditional name="modification">
                <param name="kind" value="built_in"/>
                <param name="ptm" value="sulfotyrosine"/>
            </conditional>
            <param name="flank" value="3"/>
            <section name="training">
                <param name="sites" value="training_sites.tsv" ftype="tabular"/>
                <param name="groups" value="families.tsv" ftype="tabular"/>
            </section>
            <output name="windows" ftype="tabular">
                <assert_contents>
                    <has_text_matching expression="T00002\t\d+\tsulfotyrosine\t[DE]{3}Y[DE]{3}\t1\tT00001"/>
                    <has_text_matching expression="\t[A-Z]{3}Y[A-Z]{3}\t0\t"/>
                </assert_contents>
            </output>
        </test>
    </tests>
    <help><![CDATA[
**What it does**

Finds every residue that could carry the modification, such as every proline for hydroxyproline, and writes the stretch
of sequence around it: its *window*. This is the first step in training a model, and in following a method step by step.
To find sites in one go, use *ptmsite predict*.

With *Known sites*, only proteins that have a site of this modification are used. Their listed residues get the label 1
and their other candidates 0. Positions count from 1. A position that does not hold the right residue stops the job,
because a shifted list would ruin the model.

**Output**

One row a candidate: protein, position, ptm and window, where ``-`` lies beyond the protein's end. A training table also
gives each window's label and family (group), and marks those from the background.
    ]]></help>
    <expand macro="citations"/>
</tool>
