<frameRelations xmlns="http://framenet.icsi.berkeley.edu">
  <frameRelationType name="Inheritance">
    <frameRelation subFrameName="Buying" superFrameName="Getting">
      <FERelation subFEName="Buyer" superFEName="Getter"/><FERelation subFEName="Goods" superFEName="Goods"/>
    </frameRelation>
  </frameRelationType>
  <frameRelationType name="Perspective_on">
    <frameRelation subFrameName="Buying" superFrameName="Trade">
      <FERelation subFEName="Buyer" superFEName="Buyer"/><FERelation subFEName="Goods" superFEName="Goods"/>
    </frameRelation>
    <frameRelation subFrameName="Selling" superFrameName="Trade">
      <FERelation subFEName="Buyer" superFEName="Buyer"/><FERelation subFEName="Goods" superFEName="Goods"/>
    </frameRelation>
  </frameRelationType>
</frameRelations>
